package dev.ponder.samples.sheeple;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.sheeple.Sheeple.Pose;

/** The actions that a Sheeple does standing still, each for the task's {@code seconds} argument. */
abstract class StationaryAction implements Action<Sheeple> {
    private final Pose pose;
    private final String activity;

    StationaryAction(Pose pose, String activity) {
        this.pose = pose;
        this.activity = activity;
    }

    /** Applies one step's effect. */
    void applyStep(Run<Sheeple> run, Sheeple self) {}

    Outcome finish(Run<Sheeple> run, Sheeple self) {
        return Outcome.SUCCESS;
    }

    @Override
    public final Outcome step(Run<Sheeple> run) {
        Sheeple self = run.self();
        PastureObject object = self.at();
        self.pose = pose;
        self.setActivity(activity);
        if (object != null) {
            self.walker().face(object.centre());
        }
        applyStep(run, self);
        return run.elapsed() < run.arg("seconds", 1) ? Outcome.RUNNING : finish(run, self);
    }

    @Override
    public final void stop(Run<Sheeple> run, Outcome outcome) {
        run.self().pose = Pose.PLAIN;
    }

    static final class Wait extends StationaryAction {
        Wait() {
            super(Pose.THINKING, "thinking it over");
        }
    }

    static final class Watch extends StationaryAction {
        private static final double DRAIN_PER_SECOND = 3;
        private static final double AMUSEMENT_PER_SECOND = 9;

        Watch() {
            super(Pose.WATCHING, "watching");
        }

        @Override
        void applyStep(Run<Sheeple> run, Sheeple self) {
            self.energy -= DRAIN_PER_SECOND * run.dt();
            self.boredom -= AMUSEMENT_PER_SECOND * run.dt();
        }

        @Override
        Outcome finish(Run<Sheeple> run, Sheeple self) {
            self.symbols += (int) run.arg("pay", 1);
            return Outcome.SUCCESS;
        }
    }

    static final class Buy extends StationaryAction {
        Buy() {
            super(Pose.PLAIN, "buying a snack");
        }

        @Override
        Outcome finish(Run<Sheeple> run, Sheeple self) {
            int price = (int) run.arg("price", 1);
            if (self.symbols < price) {
                return run.fail("a snack costs " + price + " Symbols");
            }
            self.symbols -= price;
            self.hasFood = true;
            return Outcome.SUCCESS;
        }
    }

    static class OpenFridge extends StationaryAction {
        OpenFridge(String activity) {
            super(Pose.PLAIN, activity);
        }

        @Override
        final void applyStep(Run<Sheeple> run, Sheeple self) {
            if (self.object != null) {
                self.object.holdOpen();
            }
        }
    }

    static final class CheckFridge extends OpenFridge {
        private static final double MEMORY_SECONDS = 60;

        CheckFridge() {
            super("looking inside");
        }

        @Override
        Outcome finish(Run<Sheeple> run, Sheeple self) {
            PastureObject fridge = self.at();
            if (fridge == null || fridge.kind != PastureObject.Kind.FRIDGE) {
                return run.fail("there is no fridge here");
            }
            if (!fridge.takeSnack()) {
                self.ignore(fridge, MEMORY_SECONDS);
                self.say("Empty!");
                return run.fail("the fridge is empty");
            }
            self.hasFood = true;
            return Outcome.SUCCESS;
        }
    }

    /** Takes {@code fills} off its hunger. */
    static final class Eat extends StationaryAction {
        Eat(String activity) {
            super(Pose.CHEWING, activity);
        }

        @Override
        Outcome finish(Run<Sheeple> run, Sheeple self) {
            self.hunger -= run.arg("fills", 50);
            self.hasFood = false;
            return Outcome.SUCCESS;
        }
    }

    static final class Sleep extends StationaryAction {
        private static final double REST_PER_SECOND = 9;

        Sleep() {
            super(Pose.ASLEEP, "asleep");
        }

        @Override
        void applyStep(Run<Sheeple> run, Sheeple self) {
            self.energy += REST_PER_SECOND * run.dt();
        }
    }

    /** Shakes its head and shows the task's {@code say} argument. */
    static final class Bleat extends StationaryAction {
        Bleat() {
            super(Pose.UPSET, "bleating");
        }

        @Override
        public void start(Run<Sheeple> run) {
            run.self().say(run.arg("say", "Baa!"));
        }
    }
}
