/** The papers' experiments, one package each. No service uses what they train. */
package org.kibitz.training.study;
