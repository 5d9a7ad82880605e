// All that a translator needs. The strings are RichText markup, and a list is a speech's pages.

const gold = (text: string): string => `<font color="#ffbe50"><b>${text}</b></font>`;
const EMBER = '<img src="ember"/>';
const KEY = '<img src="key"/>';

export const ENGLISH = {
  language: 'English',
  help: 'Walk: drag, or arrows   Bag: I\nSwing and talk: tap, or Space',
  retry: 'Loading failed. Tap to try again.',
  greeting: [
    `A traveller, at last! The storm blew out our beacon, and scattered its ${gold('three embers')} ${EMBER} over the valley.`,
    `One fell in the ${gold('north-west thicket')}, one beyond the ${gold('south-east bridge')}, and one on the ${gold('island')}.`,
    `The ${gold('slime king')} in the north-east has swallowed the island’s key ${KEY}. Go, and listen: embers <i>hum</i> when you are near.`,
  ],
  reminder: [
    `${gold('{missing}')} ${EMBER} still to find. Try the north-west thicket, the south-east bridge and the island.`,
  ],
  thanks: [`All three, and still warm! Stand back, and ${gold('watch the sky')}.`],
  locked: [`The gate is locked. The ${gold('slime king')} in the north-east has the key ${KEY}.`],
  rescued: [
    `I carried you back. Cut bushes for ${gold('berries')} <img src="berry"/>, and eat them from your bag!`,
  ],
  items: {
    sword: { name: 'Sword', about: 'Good against bushes and slimes.' },
    ember: { name: 'Ember', about: 'The keeper needs three.' },
    key: { name: 'Key', about: 'Opens the island’s gate. Sticky.' },
    berry: { name: 'Berry', about: 'Press it to win back a heart.' },
  },
  bag: 'Bag',
  battery: 'Save battery',
  close: 'Close',
  ending: `<big>${gold('The beacon burns again')}</big><br/>You lit it in {seconds} seconds.`,
  again: 'Play again',
};

export type Words = typeof ENGLISH;
export type Speech = 'greeting' | 'reminder' | 'thanks' | 'locked' | 'rescued';

export const CHINESE: Words = {
  language: '中文',
  help: '行走：拖动或方向键　挥剑、交谈：点击或空格　背包：I',
  retry: '加载失败，点击重试。',
  greeting: [
    `终于有旅人来了！暴风雨吹灭了我们的灯塔，${gold('三颗火种')}${EMBER}散落在山谷里。`,
    `一颗落在${gold('西北的灌木丛')}，一颗在${gold('东南的桥')}那边，还有一颗在${gold('小岛')}上。`,
    `东北的${gold('史莱姆王')}吞下了小岛的钥匙${KEY}。去吧，仔细听：靠近火种时，它会嗡嗡作响。`,
  ],
  reminder: [
    `还差${gold('{missing}')}颗火种${EMBER}。去西北的灌木丛、东南的桥那边和小岛上找找吧。`,
  ],
  thanks: [`三颗都齐了，还热着呢！退后一点，${gold('看天上')}。`],
  locked: [`门锁着。钥匙${KEY}在东北的${gold('史莱姆王')}那里。`],
  rescued: [`是我把你背回来的。砍开灌木找${gold('浆果')}<img src="berry"/>，再打开背包吃掉吧！`],
  items: {
    sword: { name: '剑', about: '对付灌木和史莱姆很好用。' },
    ember: { name: '火种', about: '守塔人需要三颗。' },
    key: { name: '钥匙', about: '能打开小岛的门。黏糊糊的。' },
    berry: { name: '浆果', about: '按一下，恢复一颗心。' },
  },
  bag: '背包',
  battery: '省电模式',
  close: '关闭',
  ending: `<big>${gold('灯塔重新亮起来了')}</big><br/>你用了{seconds}秒。`,
  again: '再玩一次',
};
