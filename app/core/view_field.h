#pragma once

#include <QObject>

/// Declares a member of a view, which is a Q_GADGET that QML reads. Name a type of ours with its namespace,
/// or the QML tools of Qt 6.4 do not find it.
#define VIEW_FIELD(Type, name)                                                                               \
    Q_PROPERTY(Type name MEMBER name CONSTANT)                                                               \
public:                                                                                                      \
    Type name = {} // NOLINT(bugprone-macro-parentheses)
