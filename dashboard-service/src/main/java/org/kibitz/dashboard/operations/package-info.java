/** The report on each stage's rate, lag and latency. */
package org.kibitz.dashboard.operations;
