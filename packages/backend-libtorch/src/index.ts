export { countHostWork, type HostWork } from './memory/host-work.ts';
export { registerLibtorch, type LibtorchOptions } from './register.ts';
