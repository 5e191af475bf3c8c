/** Forecasts each side's clock and its chance of losing on time. */
package org.kibitz.timing.outlook;
