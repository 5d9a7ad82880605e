import { Button, CheckBox, ListView, SafeArea, Slider, Text, TextField, VBox } from 'copra';

/** A form that a page plays and Node replays. */
export function buildForm(scene) {
  const log = [];
  const screen = new SafeArea();
  const column = screen.place(new VBox(), { align: 'top', stretch: 'width' });
  const row = (widget, height = 50) => {
    widget.setContentSize(0, height);
    return column.place(widget, { stretch: true });
  };
  row(new Text('<img src=x onerror="window.attacked=1">'));
  const name = row(new TextField('Name'));
  name.setMaxLength(8);
  name.addEventListener((_, type) => type === 'return' && log.push(`entered ${name.getString()}`));
  const sound = row(CheckBox.createWithTitle('Sound'));
  const volume = row(new Slider());
  volume.setName('"><script>');
  const play = row(Button.createWithTitle('Play', () => log.push('play')));
  const list = row(new ListView(), 150);
  list.setAccessibleName('Levels');
  list.setSource({
    count: 1000,
    itemLength: 50,
    create: () => new Button(),
    bind(item, index) {
      item.setTitleText(`Level ${index}`);
      item.addClickEventListener(() => log.push(`level ${index}`));
    },
  });
  scene.addChild(screen);

  const state = () => ({
    log,
    name: name.getString(),
    sound: sound.isSelected(),
    volume: volume.getPercent(),
    scrolled: list.getScrolledPercentVertical(),
    focus: play.getCurrentFocusedWidget()?.getAccessibleName() ?? null,
    safeHeight: screen.getContentSize().height,
  });
  return { widgets: { name, sound, volume, play, list }, state };
}

export const OPTIONS = { designSize: { width: 390, height: 600 }, resolutionPolicy: 'fixedWidth' };
