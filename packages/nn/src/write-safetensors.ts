export * from './io/write-safetensors.ts';
