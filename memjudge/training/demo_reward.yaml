# What the reward recipe's demo changes in demo.yaml. Its unit is a whole pair, and not a presentation.
per_device_train_batch_size: 4
