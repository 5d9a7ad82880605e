/** The scroll, table and control extensions, and edit boxes. */
export { Scale9Sprite } from '../ccui/scale9-sprite.ts';
export * from './constants.ts';
export { ControlButton } from './control-button.ts';
export { ControlPotentiometer } from './control-potentiometer.ts';
export { ControlSlider } from './control-slider.ts';
export { ControlStepper } from './control-stepper.ts';
export { ControlSwitch } from './control-switch.ts';
export { Control } from './control.ts';
export { EditBox, EditBoxDelegate } from './edit-box.ts';
export { ScrollView, ScrollViewDelegate } from './scroll-view.ts';
export { TableView, TableViewCell, TableViewDataSource, TableViewDelegate } from './table-view.ts';
export { TextFieldDelegate, TextFieldTTF } from './text-field-ttf.ts';
