package org.kibitz.dashboard;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Topic;

/** An event as it reaches a consumer. */
public record Delivery(Topic topic, GameEvent event) {

    /** Each game on each topic in order, at any pace, and now and then going back as after a crash. */
    public static List<Delivery> interleaved(List<Script> games, List<Topic> topics, Random random) {
        List<List<Delivery>> lanes = new ArrayList<>();
        for (Script game : games) {
            topics.forEach(topic -> lanes.add(withRepeats(game.events(), topic, random)));
        }
        List<Delivery> all = new ArrayList<>();
        while (!lanes.isEmpty()) {
            List<Delivery> lane = lanes.get(random.nextInt(lanes.size()));
            List<Delivery> burst = lane.subList(0, Math.min(lane.size(), 1 + random.nextInt(8)));
            all.addAll(burst);
            burst.clear();
            lanes.removeIf(List::isEmpty);
        }
        return all;
    }

    private static List<Delivery> withRepeats(List<GameEvent> events, Topic topic, Random random) {
        List<Delivery> lane = new ArrayList<>();
        for (int i = 0; i < events.size(); i++) {
            int from = random.nextInt(8) == 0 ? random.nextInt(i + 1) : i;
            events.subList(from, i + 1).forEach(event -> lane.add(new Delivery(topic, Script.on(topic, event))));
        }
        return lane;
    }
}
