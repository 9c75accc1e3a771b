import type { Article } from './cms.ts';

export interface SampleArticle extends Article {
  /** What an editor may type at its end. */
  additions: string[];
}

const article = (id: string, title: string, paragraphs: string[], additions: string[]): SampleArticle => ({
  id,
  title,
  body: [`# ${title}`, ...paragraphs].join('\n\n'),
  additions,
});

/** The articles are short, so at the usual size each would be one chunk, and none would be reused. */
export const SAMPLE_CHUNKING = { size: 400 };

/** The help centre of a made-up bicycle shop. */
export const SAMPLE: SampleArticle[] = [
  article(
    'returns',
    'Returns and refunds',
    [
      'You can return a bicycle or a part within thirty days of delivery. It must be clean and unridden beyond a short test, and it must come back with its manuals, reflectors and tools. Start a return from your order page, print the label, and pack the bicycle in the box that it came in. If you no longer have the box, we send a new one at no charge. Keep the receipt from the courier until the refund reaches you, since it is your only proof that the parcel was handed over.',
      'We inspect each return on the day that it arrives, and send the refund to the card or account that paid. Banks take up to five working days to show it. Delivery charges are refunded only when the item was faulty or not what you ordered.',
      '## Exchanges\n\nA frame of the wrong size can be exchanged once at no cost. We hold the new frame for you while the old one is on its way. Helmets cannot be exchanged once their seal is broken, because damage to the foam does not always show.',
    ],
    [
      'Gift cards cannot be refunded, but they never expire, and any balance that is left stays on the card for your next order.',
      'During the winter holidays the return period runs until the end of January, whenever in November or December the order was placed.',
    ],
  ),
  article(
    'punctures',
    'Mending a puncture',
    [
      'Take the wheel off, let out any air that is left, and lever one side of the tyre over the rim. Pull the tube out, pump a little air into it, and listen for the leak. Before you fit a patch, run your fingers slowly around the inside of the tyre: the thorn or the sliver of glass that caused the puncture is often still there. Two small holes side by side mean that the tube was pinched against the rim, which happens when a soft tyre meets a kerb.',
      'Roughen the rubber, spread the glue thinly, and wait until it is no longer shiny before you press the patch on. Refit the tube with just enough air to give it shape, and push the tyre back with your thumbs, since levers can nip the tube.',
      '## Pressure\n\nThe range is printed on the wall of the tyre. Heavier riders and narrower tyres need the upper end of it. Check every week, because tubes lose air even when they are sound.',
    ],
    [
      'Tubeless tyres seal small holes by themselves, as long as the liquid sealant inside them is topped up every three or four months.',
      'A folded banknote laid inside the tyre will cover a long cut for long enough to get you home, but replace the tyre afterwards.',
    ],
  ),
  article(
    'batteries',
    'Caring for a battery',
    [
      'Charge the battery of an electric bicycle indoors, on a hard surface, with the charger that came with it. A full charge takes about five hours. There is no need to run it flat first, and frequent small charges do it no harm. Cold weather shortens the range by as much as a third, so keep the battery in a warm room until you set off. Never charge one that has been dropped, soaked or has swollen: bring it to the workshop, where we test it for free.',
      'Range depends on hills, wind, load and the level of assistance. On flat roads at the lowest level most riders cover ninety kilometres; in steep country at the highest, expect about thirty.',
      '## Storage\n\nIf you will not ride for a month or more, leave the battery about half full and check it every eight weeks. One that is stored empty may never take a charge again.',
    ],
    [
      'Airlines do not carry these batteries, in the cabin or in the hold, so arrange to hire one where you land if you fly with your bicycle.',
      'We take back worn batteries of any make for recycling, and give a voucher towards a new one for each that you bring to the shop.',
    ],
  ),
  article(
    'delivery',
    'Delivery and assembly',
    [
      'Bicycles leave our workshop built, tuned and test-ridden. To fit the box we turn the handlebar and take off the pedals, and the tools to put both right are in the small carton beside the front wheel. The left pedal has a reversed thread and tightens anticlockwise. Start each pedal by hand for the first few turns, as a crossed thread ruins the crank. Most people are ready to ride in a quarter of an hour.',
      'Orders placed before noon are sent on the same day. The courier sends a message on the morning of delivery with a two-hour slot, and someone must be there to sign.',
      '## Damage in transit\n\nPhotograph a crushed or torn box before you open it, and tell us within two days. We collect the bicycle and send another.',
    ],
    [
      'Deliveries to islands take two days longer, and the ferry surcharge is shown in the basket before you pay for the order.',
      'You can also collect your order from the workshop on a Saturday, when a mechanic will set the saddle and handlebar to fit you.',
    ],
  ),
];
