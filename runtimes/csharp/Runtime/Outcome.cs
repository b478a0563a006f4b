#nullable enable

namespace Ponder
{
    /// <summary>Where an action stands after a step.</summary>
    public enum Outcome
    {
        /// <summary>It wants another step next frame. An action that is stopped with this was cut short.</summary>
        Running,

        /// <summary>It did what it was for. The plan goes on, if the task's post holds.</summary>
        Success,

        /// <summary>It cannot be done. The plan falls back, or else its goal fails.</summary>
        Failure,
    }
}
