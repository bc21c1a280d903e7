export { getErrorMessage, withLocation, wrapError } from './errors.ts';
export { formatInteger, pluralize } from './numbers.ts';
export { CodedError, findCodedErrors, formatError, type ErrorCode, type Hints } from './coded-error.ts';
