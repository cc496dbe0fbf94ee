// What the typed parts of the teacher's page use of desk.js.
import type { Board, Child } from "../../kit/board.d.ts";

type Action = Record<string, unknown>;

export interface Desk<View> {
  readonly board: Board<unknown, Action>;
  readonly root: string;
  readonly view: View;
  readonly labels: Record<string, string>;
  readonly working: boolean;
  close(): void;
  confirm(title: string, warning: string, label: string, proceed: () => void): void;
  post(
    path: string,
    body: Blob | string,
    query?: object,
  ): Promise<{ class?: string; notice: string } | null>;
  input(name: string, props?: object): Child;
  wideDialog(title: string, ...content: Child[]): Child;
  open(draw: () => Child): void;
  finish(action: Action, thenDraw?: () => Child): void;
  dialog(title: string, ...content: Child[]): Child;
  panel(title: string, ...content: Child[]): Child;
  row(...content: Child[]): Child;
  note(text: string): Child;
  face(picture: string): Child;
  field(label: string, control: Child): Child;
  form(submit: (typed: Record<string, string>) => void, ...content: Child[]): Child;
  action(label: string, icon: string | null, act: (() => void) | null, props?: object): Child;
  fetchButton(label: string, asked: Action, props?: object): Child;
}
