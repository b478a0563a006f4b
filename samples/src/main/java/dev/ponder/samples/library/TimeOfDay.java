package dev.ponder.samples.library;

/** The time of day, which advances with each job. It sets the light and the size of the crowd. */
enum TimeOfDay {
    MIDDAY("Midday", 1, 1, 0x00FFE9B0),
    AFTERNOON("Afternoon", 0.9, 0.67, 0x0CFFB347),
    SUNSET("Sunset", 0.75, 0.85, 0x24C4501E),
    DUSK("Dusk", 0.6, 0.5, 0x59261452),
    NIGHT("Night", 0.45, 0.34, 0x8C060A2A),
    CLOSING("Closing time", 0.35, 0.17, 0xA603051A);

    final String title;
    /** The share of their full range that patrons can see. */
    final double light;
    /** The share of the patrons who are in. */
    final double crowd;
    /** The colour that the light lays over the room, as ARGB. */
    final int tint;

    TimeOfDay(String title, double light, double crowd, int tint) {
        this.title = title;
        this.light = light;
        this.crowd = crowd;
        this.tint = tint;
    }
}
