#nullable enable

using System.IO;
using Ponder.Engine;

namespace Ponder
{
    /// <summary>
    /// Something that the game knows how to do. Each run is started once, stepped once a frame, and stopped exactly
    /// once, however it ends. An exception fails the run, and the game goes on.
    /// </summary>
    /// <typeparam name="TSelf">The game's own class of character.</typeparam>
    public abstract class AgentAction<TSelf> : IActionCallback
    {
        /// <summary>Begins a run, before its first step.</summary>
        public virtual void Start(Run<TSelf> run)
        {
        }

        /// <summary>Does one frame's work.</summary>
        public abstract Outcome Step(Run<TSelf> run);

        /// <summary>
        /// Lets go of whatever the run holds. The outcome is <see cref="Outcome.Running"/> if it was cut short.
        /// </summary>
        public virtual void Stop(Run<TSelf> run, Outcome outcome)
        {
        }

        /// <summary>
        /// Writes what a run must remember in a saved game, besides its task, its target and its elapsed time.
        /// </summary>
        public virtual void Save(Run<TSelf> run, BinaryWriter writer)
        {
        }

        /// <summary>Takes a run up again in a restored game, in place of <see cref="Start"/>.</summary>
        public virtual void Resume(Run<TSelf> run, BinaryReader reader)
        {
        }

        void IActionCallback.Start(ActionRunner run) => Start(Of(run));

        Outcome IActionCallback.Step(ActionRunner run) => Step(Of(run));

        void IActionCallback.Stop(ActionRunner run, Outcome outcome) => Stop(Of(run), outcome);

        void IActionCallback.Save(ActionRunner run, BinaryWriter writer) => Save(Of(run), writer);

        void IActionCallback.Resume(ActionRunner run, BinaryReader reader) => Resume(Of(run), reader);

        private static Run<TSelf> Of(ActionRunner runner) => (Run<TSelf>)(runner.Wrapper ??= new Run<TSelf>(runner));
    }
}
