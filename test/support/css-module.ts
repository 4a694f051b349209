/** Stands in for a style sheet under Jest: every class name is itself. */
export default new Proxy({}, { get: (_target, name) => name });
