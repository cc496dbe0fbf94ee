// The class link as a QR code, and the class code in two halves, as it is read aloud.
import { h } from "../kit/dom.js";

export const QR_ICON = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h.1M20 18v2h-2";

export const qrCode = ({ qr }, label) => h(".mia-qr", { role: "img", "aria-label": label, html: qr });

export const classCode = ({ code }) => `${code.slice(0, 3)} ${code.slice(3)}`;
