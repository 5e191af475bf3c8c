/** Repeats Wieczerzak and Czarnul's experiment on data sets and board encodings for a position classifier. */
package org.kibitz.training.study.classifier;
