package dev.ringside.app.labfile;

/** The text of a tab that goes with a lab. */
public record Script(String title, String text) {}
