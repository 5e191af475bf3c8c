/** Joins evaluations, timings and ratings into ply records and game objects. */
package org.kibitz.dashboard.join;
