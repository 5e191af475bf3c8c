/** Schedules and runs the deep analysis of live games and the review of finished ones. */
package org.kibitz.eval.deep;
