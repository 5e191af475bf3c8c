package org.kibitz.dashboard.view;

/** How far the review of a finished game has got, in plies. */
public record ReviewProgress(int done, int total) {}
