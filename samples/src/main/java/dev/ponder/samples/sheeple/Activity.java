package dev.ponder.samples.sheeple;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.sheeple.Sheeple.Pose;

/** What a Sheeple does standing still, for as many {@code seconds} as the design says. None knows what comes next. */
abstract class Activity implements Action<Sheeple> {
    private final Pose pose;
    private final String doing;

    Activity(Pose pose, String doing) {
        this.pose = pose;
        this.doing = doing;
    }

    /** Does one step's share of it. */
    void carryOn(Run<Sheeple> run, Sheeple self) {}

    Outcome finish(Run<Sheeple> run, Sheeple self) {
        return Outcome.SUCCESS;
    }

    @Override
    public final Outcome step(Run<Sheeple> run) {
        Sheeple self = run.self();
        Thing thing = self.at();
        self.pose = pose;
        self.setDoing(doing);
        if (thing != null) {
            self.walker().face(thing.centre());
        }
        carryOn(run, self);
        return run.elapsed() < run.arg("seconds", 1) ? Outcome.RUNNING : finish(run, self);
    }

    @Override
    public final void stop(Run<Sheeple> run, Outcome outcome) {
        run.self().pose = Pose.PLAIN;
    }

    static final class Wait extends Activity {
        Wait() {
            super(Pose.THINKING, "thinking it over");
        }
    }

    static final class Watch extends Activity {
        private static final double DRAIN_PER_SECOND = 3;
        private static final double AMUSEMENT_PER_SECOND = 9;

        Watch() {
            super(Pose.WATCHING, "watching");
        }

        @Override
        void carryOn(Run<Sheeple> run, Sheeple self) {
            self.energy -= DRAIN_PER_SECOND * run.dt();
            self.boredom -= AMUSEMENT_PER_SECOND * run.dt();
        }

        @Override
        Outcome finish(Run<Sheeple> run, Sheeple self) {
            self.symbols += (int) run.arg("pay", 1);
            return Outcome.SUCCESS;
        }
    }

    static final class Buy extends Activity {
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

    static class OpenFridge extends Activity {
        OpenFridge(String doing) {
            super(Pose.PLAIN, doing);
        }

        @Override
        final void carryOn(Run<Sheeple> run, Sheeple self) {
            if (self.thing != null) {
                self.thing.holdOpen();
            }
        }
    }

    static final class CheckFridge extends OpenFridge {
        CheckFridge() {
            super("looking inside");
        }

        @Override
        Outcome finish(Run<Sheeple> run, Sheeple self) {
            Thing fridge = self.at();
            if (fridge == null || fridge.kind != Thing.Kind.FRIDGE) {
                return run.fail("there is no fridge here");
            }
            if (!fridge.takeSnack()) {
                self.rememberEmpty(fridge);
                self.say("Empty!");
                return run.fail("the fridge is empty");
            }
            self.hasFood = true;
            return Outcome.SUCCESS;
        }
    }

    /** Takes {@code fills} off its hunger. */
    static final class Eat extends Activity {
        Eat(String doing) {
            super(Pose.CHEWING, doing);
        }

        @Override
        Outcome finish(Run<Sheeple> run, Sheeple self) {
            self.hunger -= run.arg("fills", 50);
            self.hasFood = false;
            return Outcome.SUCCESS;
        }
    }

    static final class Sleep extends Activity {
        private static final double REST_PER_SECOND = 9;

        Sleep() {
            super(Pose.ASLEEP, "asleep");
        }

        @Override
        void carryOn(Run<Sheeple> run, Sheeple self) {
            self.energy += REST_PER_SECOND * run.dt();
        }
    }

    /** Shakes its head and bleats what the design has it {@code say}. */
    static final class Bleat extends Activity {
        Bleat() {
            super(Pose.UPSET, "bleating");
        }

        @Override
        public void start(Run<Sheeple> run) {
            run.self().say(run.arg("say", "Baa!"));
        }
    }
}
