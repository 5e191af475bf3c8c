package org.kibitz.dashboard.view;

import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Unpacker;
import org.kibitz.events.BestKnown;
import org.kibitz.events.Deep;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.events.PlyRecord;

/**
 * What one search made of a move, as far as a game's accuracy needs it.
 *
 * @param accuracy null where the move was not judged
 */
record Verdict(@Nullable Judgement judgement, @Nullable Double accuracy) {
    static final Verdict NONE = new Verdict(null, null);

    static Verdict of(PlyRecord move) {
        BestKnown known = BestKnown.of(move);
        return known == null || known.loss() == null ? NONE : new Verdict(known.judgement(), known.accuracy());
    }

    static Verdict of(Deep deep) {
        return deep.loss() == null ? NONE : new Verdict(deep.judgement(), deep.accuracy());
    }

    static Verdict unpack(Unpacker stored) {
        Judgement judgement = stored.flag() ? Judgement.valueOf(stored.text()) : null;
        return stored.flag() ? new Verdict(judgement, stored.real()) : NONE;
    }

    Packer pack(Packer stored) {
        stored.optionalText(judgement == null ? null : judgement.name());
        return accuracy == null ? stored.flag(false) : stored.flag(true).real(accuracy);
    }

    boolean judged() {
        return accuracy != null;
    }
}
