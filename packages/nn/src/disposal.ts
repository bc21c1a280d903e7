export * from './core/disposal.ts';
