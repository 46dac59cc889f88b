"""One file a screen, loaded when it is shown. Each names its class as SCREEN."""
