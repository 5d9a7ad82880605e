import { getDirector } from '../../../cc/app/current.ts';
import { isObject, toNumber, toPoint } from '../../../cc/lenient/values.ts';
import { Node as NodeClass } from '../../../cc/nodes/node.ts';
import * as copra from '../../../index.ts';
import { makeComponent } from '../../../lua/bridge/component.ts';
import { setScriptHandler } from '../../../lua/bridge/script-handler.ts';
import { bind, needless, Results } from '../bridge/definition.ts';
import { cameraMaskOf, fromScreen, setCameraMask, toScreen } from './views.ts';
import { Ref } from './ref.ts';
import { programStateOf, setProgram } from './programs.ts';

const node = copra.Node.prototype;

/** A transform as Lua holds it: 16 numbers, or the six of an affine one. */
function matrixOf(given: number[] | copra.AffineTransform): copra.Mat4 {
  return Array.isArray(given) ? new copra.Mat4(given) : copra.Mat4.fromAffine(given);
}

/** @internal */
export const Node = bind(NodeClass, Ref, {
  methods: {
    getPosition() {
      return new Results(this.getPositionX(), this.getPositionY());
    },
    setPositionNormalized(position: copra.Point) {
      this.setNormalizedPosition(position);
    },
    setAdditionalTransform(matrix?: number[] | copra.AffineTransform) {
      this.setAdditionalTransform(matrix ? matrixOf(matrix) : null);
    },
    setNodeToParentTransform(matrix: number[]) {
      this.setNodeToParentTransform(matrixOf(matrix));
    },
    setRotation3D({ x = 0, y = 0, z = 0 }: Partial<copra.Vec3>) {
      this.setRotation3D({ x, y, z });
    },
    setGlobalZOrder(z: number) {
      const own: copra.Node = this instanceof copra.Label ? copra.Label.prototype : node;
      own.setGlobalZOrder.call(this, toNumber(z, 'setGlobalZOrder'));
    },
    getColor() {
      const { r, g, b } = this.getColor();
      return { r, g, b };
    },

    // A camera moves what it shows, so copra's world is the screen, and Cocos's is not.
    convertToWorldSpace(point: copra.Point) {
      return fromScreen(this, this.convertToWorldSpace(toPoint(point, 0, 'convertToWorldSpace')));
    },
    convertToWorldSpaceAR(point: copra.Point) {
      return fromScreen(
        this,
        this.convertToWorldSpaceAR(toPoint(point, 0, 'convertToWorldSpaceAR')),
      );
    },
    convertToNodeSpace(point: copra.Point) {
      return this.convertToNodeSpace(toScreen(this, toPoint(point, 0, 'convertToNodeSpace')));
    },
    convertToNodeSpaceAR(point: copra.Point) {
      return this.convertToNodeSpaceAR(toScreen(this, toPoint(point, 0, 'convertToNodeSpaceAR')));
    },
    setCameraMask(mask: number, withChildren?: boolean) {
      setCameraMask(this, mask, withChildren ?? true);
    },
    getCameraMask() {
      return cameraMaskOf(this);
    },

    registerScriptHandler(handler: (event: string) => unknown) {
      setScriptHandler(this, 'handleEvent', handler);
    },
    unregisterScriptHandler() {
      setScriptHandler(this, 'handleEvent');
    },
    setOnEnterCallback(callback: () => unknown) {
      this.addComponent(makeComponent((hook) => (hook === 'onEnter' ? callback : undefined)));
    },
    setOnExitCallback(callback: () => unknown) {
      this.addComponent(makeComponent((hook) => (hook === 'onExit' ? callback : undefined)));
    },
    scheduleUpdateWithPriorityLua(handler: (dt: number) => unknown, priority?: number) {
      setScriptHandler(this, 'update', handler);
      this.scheduleUpdateWithPriority(priority ?? 0);
    },
    unscheduleUpdate() {
      setScriptHandler(this, 'update');
      this.unscheduleUpdate();
    },
    getScheduler: () => getDirector().getScheduler(),
    getEventDispatcher: () => getDirector().getEventDispatcher(),
    stopAction(action: never) {
      if (isObject(action)) this.stopAction(action);
    },

    setGLProgram(program: object | null) {
      setProgram(this, program);
    },
    setGLProgramState(programState: object | null) {
      setProgram(this, programState);
    },
    getGLProgram() {
      return programStateOf(this).getGLProgram();
    },
    getGLProgramState() {
      return programStateOf(this);
    },

    ...needless('setOrderOfArrival', 'updateOrderOfArrival', 'setUserObject'),
  },
});
