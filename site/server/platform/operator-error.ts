/** A fault that whoever ran the command can mend. It is printed as it stands, without a stack trace. */
export class OperatorError extends Error {}
