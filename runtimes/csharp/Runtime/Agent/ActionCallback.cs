#nullable enable

using System.IO;

namespace Ponder.Engine
{
    /// <summary>The game's code for a simple task.</summary>
    internal interface IActionCallback
    {
        void Start(ActionRunner run);

        Outcome Step(ActionRunner run);

        void Stop(ActionRunner run, Outcome outcome);

        void Save(ActionRunner run, BinaryWriter writer);

        void Resume(ActionRunner run, BinaryReader reader);
    }
}
