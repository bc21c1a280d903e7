import { NO_ENCODER, type ResourceName, type Resources } from './model-spec.ts';

/** Returns `resources[name]`. Throws if the caller did not load it. */
export function getResource<Name extends keyof Resources>(
  resources: Resources,
  name: Name,
): NonNullable<Resources[Name]> {
  const resource = resources[name];
  if (resource === undefined) throw new TypeError(`resources.${name} is required by this model.`);
  return resource;
}

/** For a model that embeds words with either an encoder or, if `encoder` is `NO_ENCODER`, static word vectors. */
export function selectEmbedding({ encoder }: { encoder?: string }): ResourceName {
  return encoder === NO_ENCODER ? 'wordVectors' : 'encoder';
}
