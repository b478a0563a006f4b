#nullable enable

using System;
using Ponder.Engine;

namespace Ponder
{
    /// <summary>
    /// Something that an agent could aim a goal at: an enemy, a chair, a noise. Its <c>target.X</c> inputs are set
    /// here.
    /// </summary>
    public sealed class Target : Knowledge
    {
        internal Target(TargetCore core, object gameObject) : base(core) { Core = core; GameObject = gameObject; }

        /// <summary>Its id, which no other target of its agent has; for a shared one, no other shared target.</summary>
        public string Id => Core.Id;

        /// <summary>Its kind, as a goal's <c>targets</c> names it.</summary>
        public string Kind => Core.Kind;

        /// <summary>The game's own object that it stands for.</summary>
        public object GameObject { get; }

        internal TargetCore Core { get; }

        /// <summary>Returns the game's own object, or throws if that is of another type.</summary>
        public T As<T>() =>
            GameObject is T typed
                ? typed
                : throw new InvalidOperationException(
                    $"target \"{Id}\" is a {GameObject.GetType()}, not a {typeof(T)}");

        /// <summary>
        /// Makes agents forget it. A goal that is aimed at it ends, with no cooldown. An action may remove its own
        /// target.
        /// </summary>
        public void Remove() => Core.Remove();

        /// <inheritdoc/>
        public override string ToString() => Id;
    }
}
