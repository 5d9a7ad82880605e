import * as copra from '../../../index.ts';
import { bind } from '../bridge/definition.ts';
import { Ref } from './ref.ts';

/** @internal */
export const Component = bind(copra.Component, Ref);
