package dev.ponder.runtime;

import dev.ponder.agent.AgentCore;
import dev.ponder.agent.BrainCore;
import dev.ponder.agent.RefusalException;
import dev.ponder.agent.SavedGame;
import dev.ponder.agent.TargetCore;
import dev.ponder.program.ProgramException;
import dev.ponder.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Reads a save, and joins its agents and targets to the game's objects. */
final class Restorer {
    private Restorer() {}

    static <C> List<AgentCore> restore(BrainCore brain, InputStream in, Resolver<? extends C> resolver, boolean whole)
            throws IOException {
        SavedGame save;
        try {
            save = new SavedGame(brain, in, whole);
        } catch (ProgramException e) {
            throw new SaveException(e.getMessage(), e);
        } catch (RefusalException e) {
            throw new DesignException(e);
        }
        for (AgentCore agent : save.agents) {
            C character = resolver.character(agent.id);
            if (character == null) {
                throw new SaveException("the game has no character for agent " + Names.quoted(agent.id), null);
            }
            agent.wrapper = new Agent<>(agent, character);
        }
        for (TargetCore target : save.targets()) {
            Object object = resolver.target(target.agent == null ? null : target.agent.id, target.id, target.kind);
            target.wrapper = new Target(target, object != null ? object : target.id);
            if (object == null) {
                save.lose(target);
            }
        }
        save.install();
        return save.agents;
    }
}
