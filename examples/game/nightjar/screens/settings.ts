import { CheckBox, type Node, Slider } from 'copra';
import { PALETTE } from '../look.ts';
import { saved } from '../saved.ts';
import { applyVolumes, playEffect } from '../sound.ts';
import { Screen } from './screen.ts';
import { column, mainButton, text, themed, WIDGET_WIDTH } from './widgets.ts';

export class SettingsScene extends Screen {
  override init(): void {
    const shakes = CheckBox.createWithTitle('Screen shake', saved.shakes, (box) => {
      saved.shakes = box.isSelected();
      playEffect(this, 'click');
    });
    shakes.setName('shakes');
    const { closeSettings } = this.flow;
    const rows = [this.#volume('music'), this.#volume('effects'), themed(shakes)];
    this.field.addChild(
      column(660, 56, text('Settings', 72), ...rows, mainButton('Back', closeSettings)),
    );
    this.onBack(closeSettings);
  }

  #volume(name: 'music' | 'effects'): Node {
    const slider = themed(new Slider());
    slider.setName(name);
    slider.setContentSize(WIDGET_WIDTH, 80);
    slider.setPercent(saved[name]);
    slider.addEventListener((_, type) => {
      if (type !== 'changed') return;
      saved[name] = slider.getPercent();
      applyVolumes(this.getDirector()!);
      if (name === 'effects') playEffect(this, 'gem');
    });
    return column(0, 14, text(name, 30, PALETTE.haze), slider);
  }
}
