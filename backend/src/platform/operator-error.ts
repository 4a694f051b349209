/** A failure that whoever runs the command can mend. Its message is printed alone, with no stack. */
export class OperatorError extends Error {}
