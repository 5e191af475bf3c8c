/** Repeats Burduli and Wu's experiments on predicting think time. */
package org.kibitz.training.timing.study;
