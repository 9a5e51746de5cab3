export { describeValue, isIntegerIn, isOneOf, isRecord } from './checks';
export { Random, type RandomState } from './random';
export { ok, refuse, unwrap, type Refusal, type Result } from './result';
export { readSave, writeSave, type SaveErrorCode, type SaveFormat } from './save';
export { randomSeed, resolveSeed, type Seed } from './seed';
export {
  asBytes,
  contentLines,
  decodeText,
  type FileContent,
  type FileErrorCode,
  type Line,
} from './text';
