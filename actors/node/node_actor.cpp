#include "actors/node/node.hpp"
