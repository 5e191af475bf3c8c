package org.kibitz.dashboard.alert;

import org.kibitz.events.Alert.Severity;
import org.kibitz.events.Evidence;

/** What a rule has found at a ply, before it is known whether that is news. */
record Finding(String type, Severity severity, String text, Evidence evidence) {}
