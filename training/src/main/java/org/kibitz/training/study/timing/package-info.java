/** Repeats Burduli and Wu's experiments on predicting think time. */
package org.kibitz.training.study.timing;
