import { Component as ComponentClass } from '../../../cc/nodes/component.ts';
import { bind } from '../bridge/definition.ts';
import { Ref } from './ref.ts';

/** @internal */
export const Component = bind(ComponentClass, Ref);
