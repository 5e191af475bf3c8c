import { Problem, withQuery, type Parameters } from './http';
import type { FeedEvent } from './types';

export interface StreamListener {
  event(event: FeedEvent, id: string): void;
  /** The stream has ended. The problem is the server's reason, if it refused the stream. */
  ended(problem: Problem | null): void;
}

interface Subscriber extends StreamListener {
  /** No WebSocket could be opened. The browser does not say why. */
  unavailable(): void;
}

interface Message {
  subscription: string;
  id?: string;
  event?: FeedEvent;
  problem?: { status: number; detail: string };
}

/** One connection to `/api/ws`, open for as long as it has subscriptions. */
export class FeedSocket {
  private socket: WebSocket | null = null;
  private readonly subscriptions = new Map<string, { request: string; subscriber: Subscriber }>();
  private opened = false;
  private count = 0;

  constructor(readonly token: string | null) {}

  /** Returns the function that ends the subscription. */
  subscribe(query: Parameters, subscriber: Subscriber): () => void {
    const name = String(++this.count);
    const request = JSON.stringify({ subscribe: name, query });
    this.subscriptions.set(name, { request, subscriber });
    this.socket ??= this.connect();
    this.send(request);
    return () => {
      if (!this.subscriptions.delete(name)) return;
      this.send(JSON.stringify({ unsubscribe: name }));
      // A page that changes its view subscribes again at once.
      setTimeout(() => {
        if (this.subscriptions.size === 0) this.close();
      });
    };
  }

  /** Ends every subscription. */
  close(): void {
    const { socket, opened } = this;
    const subscribers = Array.from(this.subscriptions.values(), ({ subscriber }) => subscriber);
    this.socket = null;
    this.opened = false;
    this.subscriptions.clear();
    socket?.close();
    for (const subscriber of subscribers) {
      if (opened) subscriber.ended(null);
      else subscriber.unavailable();
    }
  }

  private send(request: string): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(request);
  }

  private connect(): WebSocket {
    const socket = new WebSocket(new URL(withQuery('api/ws', { token: this.token }), location.href).href.replace(/^http/, 'ws'));
    socket.addEventListener('open', () => {
      this.opened = true;
      for (const { request } of this.subscriptions.values()) socket.send(request);
    });
    socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
      const { subscription, id, event, problem } = JSON.parse(data) as Message;
      const subscriber = this.subscriptions.get(subscription)?.subscriber;
      if (event) subscriber?.event(event, id ?? '');
      else if (problem) subscriber?.ended(new Problem(problem.status, problem.detail));
    });
    socket.addEventListener('close', () => {
      if (socket === this.socket) this.close();
    });
    return socket;
  }
}

declare global {
  interface Window {
    /** For the preview in this page's frame. */
    feedSocket?: FeedSocket;
  }
}
