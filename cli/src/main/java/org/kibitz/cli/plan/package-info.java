/** {@code kibitz plan}, which prints and draws a clock plan. */
package org.kibitz.cli.plan;
