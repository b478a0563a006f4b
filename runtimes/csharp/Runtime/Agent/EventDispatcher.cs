#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>Hands a brain's events to its listeners. While there are none, no event is made.</summary>
    internal sealed class EventDispatcher
    {
        /// <summary>It is replaced and never changed, so a listener may come or go during an event.</summary>
        public Action<AgentEvent>[] Listeners = Array.Empty<Action<AgentEvent>>();

        /// <summary>
        /// These are told of a switch while the agent is still as its think saw it, and the flag is then true.
        /// </summary>
        public event Action<AgentEvent, bool>? Observers;

        /// <summary>Takes what the game's code has thrown, in place of the console.</summary>
        public Action<AgentEvent>? ErrorHandler;

        private readonly HashSet<(string, Type)> logged = new();

        public bool HasListeners => Listeners.Length > 0 || Observers != null;

        public void Dispatch(AgentEvent happened)
        {
            if (happened.Thrower != null)
            {
                ReportError(happened, happened.Thrower);
            }
            else
            {
                NotifyObservers(happened, false);
                NotifyListeners(happened);
            }
        }

        public void NotifyObservers(AgentEvent happened, bool beforeSwitch) =>
            Observers?.Invoke(happened, beforeSwitch);

        public void NotifyListeners(AgentEvent happened)
        {
            foreach (Action<AgentEvent> listener in Listeners)
            {
                try
                {
                    listener(happened);
                }
                catch (Exception e)
                {
                    Dispatch(AgentEvent.Error(happened.Core, "a listener", e));
                }
            }
        }

        private void ReportError(AgentEvent error, string thrower)
        {
            try
            {
                if (ErrorHandler == null)
                {
                    LogOnce(thrower, error.Exception!);
                }
                else
                {
                    ErrorHandler(error);
                }
            }
            catch (Exception e)
            {
                LogOnce("the handler of errors", e);
            }
        }

        /// <summary>Logs a stack trace, but not sixty times a second.</summary>
        private void LogOnce(string thrower, Exception exception)
        {
            if (logged.Add((thrower, exception.GetType())))
            {
                Console.Error.WriteLine($"Ponder: {thrower} threw; repeats are not logged: {exception}");
            }
        }
    }
}
