/** Chooses the moves that the eval service is asked to review next. */
package org.kibitz.dashboard.review;
