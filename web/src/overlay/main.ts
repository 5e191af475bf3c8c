import '../styles/base.css';
import '../styles/widgets.css';
import '../styles/overlay.css';
import { followFeed } from '../api/feed';
import { FeedSocket } from '../api/socket';
import type { FeedEvent } from '../api/types';
import { oncePerFrame } from '../dom';
import { Games } from '../live/games';
import { fitter } from './fit';
import { applyLook } from './look';
import { fromAddress, fromChannel, splitFollow, type Settings } from './settings';
import { stage } from './stage';

const TICK_MS = 200;

const query = new URLSearchParams(location.search);
const given = fromAddress(query);
const channel = query.get('channel');
const preview = query.has('preview');
const games = new Games();
const fit = fitter(document.documentElement);
const redraw = oncePerFrame(() => {
  view.update(games);
  fit(view.element, `${built} ${view.element.querySelectorAll('.strip-cell').length}`);
});
// A channel's overlay shows nothing until it knows its widgets.
let view = stage(channel ? { ...given, widgets: [] } : given, preview);
let built = '';

function show(settings: Settings, fault: string | null): void {
  const wanted = JSON.stringify([settings.widgets, settings.options, fault]);
  if (wanted === built) return;
  built = wanted;
  const old = view.element;
  view = stage(settings, preview, fault);
  view.update(games);
  applyLook(document.documentElement, settings);
  old.replaceWith(view.element);
}

function pageSocket(): FeedSocket | undefined {
  // This is null inside another origin's page.
  return frameElement?.ownerDocument.defaultView?.feedSocket;
}

function subject() {
  if (channel) return { channel };
  const { follow, source, event, delay, widgets } = given;
  const [kind, target] = splitFollow(follow);
  const alone = kind === 'game' && !widgets.includes('strip') && !widgets.includes('ticker');
  return { follow, source, event, delay, game: alone ? target : null };
}

function hear(event: FeedEvent): void {
  games.event(event);
  if (event.kind === 'channel' && event.removed) show({ ...given, widgets: [] }, `there is no channel named ${event.name} yet`);
  else if (event.kind === 'channel') show(fromChannel(event, given), null);
  if (event.kind !== 'game' || event.gameId === games.chosen?.gameId) redraw();
}

applyLook(document.documentElement, given);
document.body.append(view.element);
setInterval(redraw, TICK_MS);
// Never the token that this browser keeps for the dashboard: the operator's would put undelayed moves on air.
const token = query.get('token');
// A preview shares its page's connection, and so asks to be treated as the public is.
const shared = preview && !token ? pageSocket() : undefined;
const stop = followFeed(shared ?? new FeedSocket(token), ['game', 'choice', 'alert', 'channel'], { ...subject(), public: shared && 'true' }, {
  event: hear,
  lost: (problem) => games.lost(problem),
});
if (shared) addEventListener('pagehide', stop);
