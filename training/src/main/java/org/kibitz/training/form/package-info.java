/** Fits form, and tests it against later results. */
package org.kibitz.training.form;
