package org.kibitz.dashboard.alert;

import org.kibitz.events.Alert.Severity;
import org.kibitz.events.Evidence;

/** What a rule has found at a ply. {@link AlertDetector} decides whether it is raised as an alert. */
record AlertCandidate(String type, Severity severity, String text, Evidence evidence) {}
