import { BinaryReader } from '@bufbuild/protobuf/wire';

/** The parts of SentencePiece's `ModelProto` that transformers reads. */
export interface SentencePieceModel {
  pieces: { text: string; score: number; isSpecial: boolean }[];
  unknownId: number;
  /** The normalizer's precompiled character map in base64. Empty if it has none. */
  characterMap: string;
}

// Enum values of sentencepiece_model.proto.
const [UNKNOWN_PIECE, CONTROL_PIECE] = [2, 3];
const UNIGRAM_MODEL = 1;

/** Calls the reader for each field number that has one, and skips the other fields. */
function readMessage(
  bytes: Uint8Array,
  fieldReaders: Partial<Record<number, (reader: BinaryReader) => unknown>>,
): void {
  const reader = new BinaryReader(bytes);
  while (reader.pos < reader.len) {
    const [fieldNumber, wireType] = reader.tag();
    const readField = fieldReaders[fieldNumber];
    if (readField) readField(reader);
    else reader.skip(wireType, fieldNumber);
  }
}

/** Parses a SentencePiece `.model` file. Throws unless it has a Unigram vocabulary. */
export function parseSentencePieceModel(bytes: Uint8Array): SentencePieceModel {
  const model: SentencePieceModel = { pieces: [], unknownId: -1, characterMap: '' };
  let modelType = UNIGRAM_MODEL;

  function readPiece(message: Uint8Array): void {
    let [text, score, type] = ['', 0, 1];
    readMessage(message, {
      // Not `string()`, which removes a leading U+FEFF.
      1: (field) => (text = Buffer.from(field.bytes()).toString()),
      2: (field) => (score = field.float()),
      3: (field) => (type = field.int32()),
    });
    if (type === UNKNOWN_PIECE) model.unknownId = model.pieces.length;
    model.pieces.push({ text, score, isSpecial: type === UNKNOWN_PIECE || type === CONTROL_PIECE });
  }

  readMessage(bytes, {
    1: (piece) => readPiece(piece.bytes()),
    2: (trainerSpec) => readMessage(trainerSpec.bytes(), { 3: (field) => (modelType = field.int32()) }),
    3: (normalizerSpec) =>
      readMessage(normalizerSpec.bytes(), {
        2: (field) => (model.characterMap = Buffer.from(field.bytes()).toString('base64')),
      }),
  });
  if (model.unknownId < 0) throw new Error('it is not a SentencePiece model');
  if (modelType !== UNIGRAM_MODEL) throw new Error(`its model type is ${modelType}, and only Unigram is supported`);
  return model;
}
