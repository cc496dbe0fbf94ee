// Written by `python -m tools.declarations` from the Python types. Do not edit.

export {};
