/** Repeats the experiment on Bagadia, Jindal and Mundra's learners for level positions. */
package org.kibitz.training.study.positional;
