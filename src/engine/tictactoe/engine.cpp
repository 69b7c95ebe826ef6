#include "engine/tictactoe/engine.hpp"

template class parlour::MinimaxEngine<parlour::tictactoe::Position>;
